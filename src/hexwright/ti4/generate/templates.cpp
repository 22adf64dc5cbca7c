#include "hexwright/ti4/generate/templates.hpp"

namespace hexwright::ti4 {

Pile pile_of(const System& system) {
  return system.back == Back::red ? Pile::red : static_cast<Pile>(tier_of(system));
}

Pile SlotPiles::in(Mode mode) const {
  if (mode == Mode::random) return balanced == Pile::red ? Pile::red : Pile::blue;
  return mode == Mode::balanced ? balanced : conflictive;
}

Counts Template::counts() const {
  Counts counts = frame.counts();
  for (const int slot : frame.slots()) {
    if (frame[slot].tile == nullptr) ++counts.of(back_of(piles[slot].balanced));
  }
  return counts;
}

}  // namespace hexwright::ti4
