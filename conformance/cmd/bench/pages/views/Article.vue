<template>
  <article class="guide">
    <nav><a href="/">Home</a><a href="/guides">Guides</a><a href="/account">{{ reader }}</a></nav>
    <h1>{{ title }}</h1>
    <section id="water">
      <h2><a href="#water">Water</a></h2>
      <p>Start with fresh, cold water. Water that has stood in the kettle since yesterday tastes flat, and very hard water leaves a film on the cup.</p>
      <p class="tip"><strong>Tip.</strong> If your tap water tastes good by itself, it will make good tea. If it does not, a simple jug filter is enough.</p>
    </section>
    <section id="heat">
      <h2><a href="#heat">Heat</a></h2>
      <p>Black tea wants water straight from the boil. Green tea turns bitter in it, so let the kettle stand open for a few minutes first.</p>
      <p class="tip"><strong>Tip.</strong> Warm the pot with a splash of hot water and pour that away. A cold pot takes ten degrees from the first brew.</p>
    </section>
    <section id="leaves">
      <h2><a href="#leaves">Leaves</a></h2>
      <p>Use a heaped teaspoon for each cup, and more of a large, light leaf. Weigh it once, and your eye will know the amount afterwards.</p>
      <p class="tip"><strong>Tip.</strong> Give the leaves room. In a small metal ball they cannot open, and half of their flavour goes into the compost.</p>
    </section>
    <section id="time">
      <h2><a href="#time">Time</a></h2>
      <p>Three minutes suit most teas. For a stronger cup add leaves, not minutes: a long steep draws out more bitterness than taste.</p>
      <p class="tip"><strong>Tip.</strong> Pour all of the tea off when the time is up. Good leaves give a second and a third brew, each a little longer than the last.</p>
    </section>
    <section id="storage">
      <h2><a href="#storage">Storage</a></h2>
      <p>Keep tea in a closed tin, away from light, steam and spices. It takes on the smell of whatever stands beside it.</p>
      <p class="tip"><strong>Tip.</strong> Buy what you will drink in a season. Tea does not spoil, but it fades, and green tea fades first.</p>
    </section>
    <section id="cleaning">
      <h2><a href="#cleaning">Cleaning</a></h2>
      <p>Rinse the pot with hot water and leave it to dry without its lid. Unglazed clay should never meet soap.</p>
      <p class="tip"><strong>Tip.</strong> Stains in a cup come off with a little baking soda. Scale in the kettle gives way to vinegar and a thorough rinse.</p>
    </section>
    <footer>Last revised in {{ year }}.</footer>
  </article>
</template>
