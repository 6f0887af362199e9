"""Teaching: proofs, textbook algorithms step by step, and hints."""
