"""PDFs for a real table: cards, rules, a score sheet, verse cards and word searches."""
