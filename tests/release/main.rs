//! What has been promised to programs and scripts. The expected values were recorded from the
//! first release, so a change that needs one of them edited is a breaking change.

mod library;
