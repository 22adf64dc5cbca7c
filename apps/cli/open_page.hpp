#pragma once

#include "cli/command.hpp"

namespace hexwright::cli {

/// Prints where the page is, and opens it with $BROWSER or the desktop's own opener.
Exit open_page();

}  // namespace hexwright::cli
