"""Text in and text out: the one reader of boards, the judges' formats, and pictures."""
