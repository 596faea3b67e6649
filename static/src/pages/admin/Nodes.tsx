import type { NodeInfo } from "../../generated/wire";
import { t } from "../../i18n/words";
import { Facts, formatTime } from "./parts";

export function Nodes({ nodes }: { nodes: NodeInfo[] }) {
  return (
    <section class="panel stack" aria-label={t("admin.nodes")}>
      <h2>{t("admin.nodes")}</h2>
      <ul class="entries">
        {nodes.map((node, index) => (
          <li key={node.id} class="row">
            <div>
              <p class="row">
                <strong>{node.host}</strong>
                <span class="tag">{t("admin.version", { version: node.version })}</span>
                {index === 0 && <span class="tag">{t("admin.node.this")}</span>}
              </p>
              <Facts
                of={[
                  t("admin.count.rooms", { count: node.rooms }),
                  t("admin.count.classes", { count: node.classes }),
                  t("admin.count.connections", { count: node.connections }),
                  t("admin.node.since", { time: formatTime(node.started_at) }),
                ]}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
