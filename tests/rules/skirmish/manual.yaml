title: Skirmish
intro: The quickest go first, and misses build Grit.
borrows:
  squad: [dying]
topics:
  grit:
    title: Grit
    rules:
      - skirmish: A miss builds a point of Grit, and `surge` spends two for another action.
