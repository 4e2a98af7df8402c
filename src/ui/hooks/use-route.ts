import { useEffect, useState } from "preact/hooks";
import { getCurrentRoute, type Navigate, type Route, serializeRoute } from "../common/route.ts";

export function useRoute(): [Route, Navigate] {
  const [route, setRoute] = useState(getCurrentRoute);
  useEffect(() => {
    const update = (): void => setRoute(getCurrentRoute());
    // The browser would scroll before the view has its data.
    history.scrollRestoration = "manual";
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  const navigate: Navigate = (next, how = "push") => {
    history[`${how}State`](null, "", serializeRoute(next));
    setRoute(next);
  };
  return [route, navigate];
}
