#pragma once

#include <string>

namespace hexwright::cli {

/// As lines of half blocks. Without colours, it is drawn for light letters on a dark screen.
std::string qr_code_of(const std::string& link, bool in_colour);

}  // namespace hexwright::cli
