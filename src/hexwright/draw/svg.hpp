#pragma once

#include <string>

#include "hexwright/draw/picture.hpp"

namespace hexwright::draw {

/// A whole SVG document. All text is escaped, so the page may put the result straight into itself.
std::string to_svg(const Picture& picture);

}  // namespace hexwright::draw
