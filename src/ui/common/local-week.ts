import { type CountableTimeInterval, timeMonday, timeSaturday, timeSunday } from "d3-time";

type Locale = Intl.Locale & { getWeekInfo?(): { firstDay: number } };

/** Weeks as the user's calendar has them. */
export function getLocalWeek(): CountableTimeInterval {
  const locale: Locale = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  const firstDay = locale.getWeekInfo?.().firstDay;
  return firstDay === 7 ? timeSunday : firstDay === 6 ? timeSaturday : timeMonday;
}
