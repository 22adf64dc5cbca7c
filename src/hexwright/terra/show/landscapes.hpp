// What stands on a printed hex of each terrain.
#pragma once

#include "hexwright/search/random.hpp"
#include "hexwright/terra/show/picture.hpp"

namespace hexwright::terra {

/// About the hex's centre, without its ground. It leaves the hex's foot free for its name.
draw::Picture draw_landscape(Terrain terrain, search::Random& random);

}  // namespace hexwright::terra
