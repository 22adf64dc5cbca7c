#include "hexwright/ti4/draft/contacts.hpp"

#include "hexwright/ti4/board/rules.hpp"

namespace hexwright::ti4 {
namespace {

/// Calls `visit(tile, slice, index)` for every tile of a pool.
template <class Visit>
void for_each_drafted(const std::vector<Slice>& slices, const Visit& visit) {
  for (int slice = 0; slice < static_cast<int>(slices.size()); ++slice) {
    for (int i = 0; i < static_cast<int>(slices[slice].size()); ++i) {
      visit(slices[slice][i], slice, i);
    }
  }
}

}  // namespace

Contacts::Contacts(const DraftBoard& table) : by_common_(table.common.size()) {
  const Geometry geometry(table.board->frame);
  const auto places_touching = [&](int position, const std::vector<int>& seat) {
    PlaceBits places = 0;
    for (std::size_t i = 0; i < seat.size(); ++i) {
      if (geometry.adjacent[position].has(seat[i])) places |= 1U << i;
    }
    return places;
  };
  for (const std::vector<int>& seat : table.seats) {
    for (const std::vector<int>& other : table.seats) {
      auto& touched = &seat == &other ? within_ : beyond_;
      for (std::size_t i = 0; i < seat.size(); ++i) touched[i] |= places_touching(seat[i], other);
    }
    for (std::size_t i = 0; i < table.common.size(); ++i) {
      by_common_[i] |= places_touching(table.common[i], seat);
    }
  }
}

std::vector<Risk> find_risks(const std::vector<Slice>& slices, const std::vector<Tile>& common,
                             const DraftBoard& table) {
  const Contacts contacts(table);
  std::vector<Risk> risks;
  for_each_drafted(slices, [&](Tile tile, int slice, int index) {
    const PlaceBits own = Contacts::footprint(*tile, index);
    for_each_drafted(slices, [&](Tile other, int other_slice, int other_index) {
      if (std::pair(other_slice, other_index) <= std::pair(slice, index)) return;
      const PlaceBits forbidden = slice == other_slice
                                      ? contacts.forbidden_within(*other, other_index)
                                      : contacts.forbidden_beyond(*other, other_index);
      if ((own & forbidden) != 0) risks.push_back({tile, other});
    });
    for (int i = 0; i < static_cast<int>(common.size()); ++i) {
      if ((own & contacts.forbidden_by_common(*common[i], i)) != 0) {
        risks.push_back({tile, common[i]});
      }
    }
  });
  const Galaxy laid = table.frame(common, {});
  for (const Clash& clash : find_clashes(laid, Geometry(laid))) {
    risks.push_back({laid[clash.first].tile, laid[clash.second].tile});
  }
  return risks;
}

}  // namespace hexwright::ti4
