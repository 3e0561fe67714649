"""The screens, and the ways between them."""
