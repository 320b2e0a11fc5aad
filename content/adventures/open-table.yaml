title: The Open Table
intro: >
  No file holds this story. You tell it, and the table answers what you would rather not decide.
open: true
coins: 20
scenes:
  table:
    title: At the table
    text: Say where you are and what you want, and find out what is in the way.
    safe: true
