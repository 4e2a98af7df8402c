import { beforeAll, describe } from "vitest";
import { testExplorerTasks } from "./explorer-tasks.ts";
import { testEveryView, testRoutes } from "./explorer-views.ts";
import { useBrowser } from "./fixture.ts";
import { seedSixMonths } from "./seed-six-months.ts";

export function testExplorer(family) {
  const user = useBrowser(family);

  testEveryView(user, "on day one");

  describe("after half a year", () => {
    let planted = [];
    beforeAll(async () => {
      planted = await seedSixMonths(user);
    });
    testEveryView(user, "full");
    testRoutes(user);
    testExplorerTasks(user, () => planted);
  });
}
