// Who sits at a seat. A list of them starts at seat 1.
#pragma once

#include <string>

namespace hexwright::ti4 {

struct Sitter {
  std::string name;  ///< Empty where it is not known.
  int speaks = 0;    ///< The place in speaker order, from 1; 0 where it is not known.
};

}  // namespace hexwright::ti4
