"""Small things that every other part uses: errors, words, chance, cards and worker processes."""
