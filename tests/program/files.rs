//! Commands that write files lose none, and write what the ending says.
