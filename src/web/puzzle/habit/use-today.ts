import { useEffect, useState } from 'preact/hooks';
import { type Day, dayOf } from './days.js';

/** Looks every second, since a timer set for midnight would be wrong after sleep or a change of time zone. */
export function useToday(): Day {
  const [today, setToday] = useState(dayOf(Date.now()));
  useEffect(() => {
    const looking = setInterval(() => setToday(dayOf(Date.now())), 1000);
    return () => clearInterval(looking);
  }, []);
  return today;
}
