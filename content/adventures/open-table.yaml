title: The Open Table
intro: >
  No file holds this story. You tell it, and the table answers what you would rather not decide.
open: true
coins: 20
scenes:
  table:
    title: At the table
    text: Write what happens. A line that is no command goes into the story.
    safe: true
