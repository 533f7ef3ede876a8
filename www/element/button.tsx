// A button of the element. A post styles all of them through `::part(button)`.

import type { ComponentProps } from "preact";

export function Button(props: ComponentProps<"button">) {
  return <button type="button" part="button" {...props} />;
}
