import type { VNode } from "preact";

interface Props {
  what: string;
  cause: string | undefined;
}

export function ErrorMessage({ what, cause }: Props): VNode | null {
  if (!cause) return null;
  return (
    <p class="problem" role="alert">
      {what}: {cause}
    </p>
  );
}
