import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COMMON } from "../../locales/common";
import { useBack } from "../device/back";
import { t } from "../language";
import { Observable } from "../observable";
import { Art, classes } from "./art";
import { Button } from "./controls";
import "./sheet.css";

const FOCUSABLE = "button:not(:disabled), a[href], input, [tabindex='0']";

/** The sheets that are open, the topmost last. */
const open: HTMLElement[] = [];
export const sheetIsOpen = new Observable(false);

function keepTabInside(sheet: HTMLElement, event: KeyboardEvent): void {
  const stops = [...sheet.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const at = stops.indexOf(document.activeElement as HTMLElement);
  const next = event.shiftKey ? Math.max(at, 0) - 1 : at + 1;
  stops[(next + stops.length) % stops.length]?.focus();
  event.preventDefault();
}

interface SheetProps {
  title: ComponentChildren;
  art?: string;
  /** Shares the title's line. */
  tabs?: ComponentChildren;
  onClose: () => void;
  /** Stays in sight under the part that scrolls. */
  footer?: ComponentChildren;
  wide?: boolean;
  test?: string;
  children?: ComponentChildren;
}

/** A dialog over the whole screen. It must not be put inside a transformed element. */
export function Sheet({ title, art, tabs, onClose, footer, wide, test, children }: SheetProps) {
  const box = useRef<HTMLDivElement>(null);
  const heading = useRef(`sheet-${Math.random().toString(36).slice(2)}`).current;
  const close = useRef(onClose);
  close.current = onClose;
  useBack(true, onClose);

  useLayoutEffect(() => {
    const sheet = box.current as HTMLElement;
    const opener = document.activeElement as HTMLElement | null;
    const onKey = (event: KeyboardEvent) => {
      if (open[open.length - 1] !== sheet) return;
      if (event.key === "Escape") close.current();
      if (event.key === "Tab") keepTabInside(sheet, event);
    };
    open.push(sheet);
    sheetIsOpen.set(true);
    sheet.focus();
    document.addEventListener("keydown", onKey);
    return () => {
      open.splice(open.indexOf(sheet), 1);
      sheetIsOpen.set(open.length > 0);
      document.removeEventListener("keydown", onKey);
      opener?.focus?.();
    };
  }, []);

  return (
    <div class="sheet-layer">
      <div class="sheet-shade" aria-hidden="true" onClick={onClose} />
      <div
        ref={box}
        class={classes("sheet", wide && "sheet-wide")}
        role="dialog"
        aria-modal="true"
        aria-labelledby={heading}
        tabIndex={-1}
        data-test={test}
      >
        <div class="sheet-head">
          {art && <Art name={art} class="sheet-art" />}
          <h2 id={heading}>{title}</h2>
          {tabs && <div class="sheet-tabs">{tabs}</div>}
          <Button art="icon/close" label={t(COMMON.close)} test="close" onClick={onClose} />
        </div>
        {children && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
          <div class="sheet-body" tabIndex={0}>
            {children}
          </div>
        )}
        {footer && <div class="sheet-foot">{footer}</div>}
      </div>
    </div>
  );
}

interface ConfirmProps {
  question: ComponentChildren;
  line?: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
}

export function Confirm({ question, line, yes, onYes, onClose }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  const footer = (
    <div class="row">
      <Button art="icon/back" test="cancel" onClick={onClose}>
        {t(COMMON.cancel)}
      </Button>
      <Button tone="danger" art="icon/check" test="confirm" onClick={agree}>
        {yes}
      </Button>
    </div>
  );
  return (
    <Sheet title={question} art="sticker/warning" onClose={onClose} footer={footer}>
      {line && <p>{line}</p>}
    </Sheet>
  );
}
