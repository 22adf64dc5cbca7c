#pragma once

#include <string>

#include "cli/command.hpp"

namespace hexwright::cli {

/// The page's file, found from the command's own place, so that an unpacked archive works anywhere.
/// Throws InputError if there is none.
std::string find_page();

/// A browser that cannot be started is only worth a warning.
void show_in_browser(const std::string& file_or_url);

/// Prints where the page is, and opens it.
Exit open_page();

}  // namespace hexwright::cli
