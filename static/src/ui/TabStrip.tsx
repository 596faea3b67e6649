interface Props<Tab extends string> {
  labels: Record<Tab, string>;
  shown: Tab;
  disabled?: boolean;
  onShow: (tab: Tab) => void;
}

export function TabStrip<Tab extends string>({ labels, shown, disabled, onShow }: Props<Tab>) {
  return (
    <div class="tabs">
      {(Object.keys(labels) as Tab[]).map((tab) => (
        <button
          key={tab}
          type="button"
          disabled={disabled}
          aria-pressed={tab === shown}
          onClick={() => onShow(tab)}
        >
          {labels[tab]}
        </button>
      ))}
    </div>
  );
}
