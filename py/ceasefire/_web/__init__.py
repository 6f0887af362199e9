"""The page's one way into Python: named jobs that take and give JSON."""
