// The first screen: what kolo is, beside a wheel that turns by itself.

import { Html } from "../parts.tsx";
import { shell, t, tag } from "../shell.ts";

export const HomeScreen = () => (
  <>
    <div>
      <p class="kicker">{t().problem_number()}</p>
      <h2 id="home-title" tabIndex={-1}>
        {t().problem_title()}
      </h2>
      <p class="lead">{t().home_sentence()}</p>
      <div class="buttons">
        <a class="button primary" href="#problem">
          {t().to_problem()}
        </a>
        <a class="button" href="#solution">
          {t().to_solution()}
        </a>
      </div>
      <p class="aside">
        <a href="#class">{t().to_class()}</a>
      </p>
    </div>
    <Html class="showcase" html={shell.showcase(tag())} />
  </>
);
