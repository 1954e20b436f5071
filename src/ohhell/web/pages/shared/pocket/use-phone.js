import { useLayoutEffect, useState } from "../ui/ui.js";
import { onChange, phone } from "./state.js";

export function usePhone() {
  const [, redraw] = useState(phone);
  useLayoutEffect(() => onChange(redraw), []);
  return phone;
}
