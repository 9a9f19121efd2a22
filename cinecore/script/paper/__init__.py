"""PDFs, set by typst. Text reaches it as JSON, so nothing that anyone typed can be markup."""
