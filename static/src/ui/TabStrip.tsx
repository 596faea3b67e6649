interface Props<Tab extends string> {
  labels: Record<Tab, string>;
  shown: Tab;
  onShow: (tab: Tab) => void;
}

export function TabStrip<Tab extends string>({ labels, shown, onShow }: Props<Tab>) {
  return (
    <div class="tabs">
      {(Object.keys(labels) as Tab[]).map((tab) => (
        <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => onShow(tab)}>
          {labels[tab]}
        </button>
      ))}
    </div>
  );
}
