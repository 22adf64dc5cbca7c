// Directions for laying a map out on a real table.
#pragma once

#include <string>
#include <vector>

#include "hexwright/ti4/show/assessment.hpp"

namespace hexwright::ti4 {

struct BuildSheet {
  /// The pieces with one kind of back, in number order.
  struct Stack {
    std::string title;
    std::vector<std::string> pieces;
  };
  struct Step {
    int position = 0;
    std::string tile;     ///< Its id, "home", or "gap".
    std::string note;     ///< What is on it, or how it is turned.
    std::string bearing;  ///< "north-east", at a ring's six corners; elsewhere empty.
  };
  struct Ring {
    std::string title;
    std::vector<Step> steps;
  };

  std::vector<Stack> take;
  std::vector<Ring> rings;
  std::vector<std::string> notes;
};

BuildSheet build_sheet(const Assessment& map);

std::string to_text(const BuildSheet& sheet);

/// What lies at a position, for someone who cannot see the picture.
std::string describe_position(const Galaxy& galaxy, int position,
                              const std::vector<Sitter>& sitters = {});

}  // namespace hexwright::ti4
