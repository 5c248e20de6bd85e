"""What the page draws, as plain JSON values. web/types.d.ts gives their shapes."""
