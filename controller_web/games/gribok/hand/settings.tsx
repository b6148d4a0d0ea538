import { remembered, useCell } from "../../../shared/cell";
import { Switch } from "../../../shared/controls";
import { t } from "../../../shared/language";
import { useMe } from "../../../shared/state";
import { HAND } from "../words/hand";

export const confirming = remembered<boolean>("gribok.confirm", true);

export function Settings() {
  const on = useCell(confirming);
  const me = useMe();
  if (!me || me.child) return null;
  return (
    <Switch
      on={on}
      art="sticker/good"
      line={t(HAND.confirmingLine)}
      test="confirm-moves"
      onChange={(next) => confirming.set(next)}
    >
      {t(HAND.confirming)}
    </Switch>
  );
}
