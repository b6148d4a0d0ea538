import { RESULTS } from "../../../locales/match";
import { t } from "../../language";
import { Art } from "../../ui/art";

export function Download({ url }: { url: string }) {
  const label = t(RESULTS.download);
  return (
    <a class="button" href={url} download aria-label={label} title={label} data-test="download">
      <Art name="icon/download" class="button-icon" />
    </a>
  );
}
