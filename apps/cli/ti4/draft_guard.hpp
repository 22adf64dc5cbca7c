// `OverwriteGuard` lets only a draft replace a draft. This holds `ti4 draft` to a later revision of
// the same one.
#pragma once

#include "cli/command.hpp"

namespace hexwright::cli::ti4_cli {

inline constexpr auto force_draft_field =
    api::flag("force", "Replace a draft in the file after -o");

/// Runs `run`, unless the file after `-o` holds a draft that the result does not carry on.
Action sparing_drafts(Action run);

}  // namespace hexwright::cli::ti4_cli
