#include "hexwright/ti4/value/peers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "hexwright/ti4/board/boards.hpp"

namespace hexwright::ti4 {
namespace {

int doubled_resources(const System& system) { return system.halves[Figure::resources]; }
int doubled_influence(const System& system) { return system.halves[Figure::influence]; }
int doubled_red_backs(const System& system) { return system.back == Back::red ? 2 : 0; }
int doubled_bodies(const System& system) { return 2 * static_cast<int>(system.planets.size()); }

/// To a tenth, halves up.
double round_as_lab_does(std::int64_t parts) {
  return std::floor(static_cast<double>(20 * parts + Lab::unit) / (2 * Lab::unit)) / 10;
}

double farthest_from_mean(const std::vector<double>& seats) {
  const double mean =
      std::accumulate(seats.begin(), seats.end(), 0.0) / static_cast<double>(seats.size());
  if (gap_of(seats) == 0) return 0;
  if (mean == 0) return 1;
  double farthest = 0;
  for (const double seat : seats) farthest = std::max(farthest, std::abs(seat - mean));
  return farthest / std::abs(mean);
}

}  // namespace

Peers::Peers(const Galaxy& board, const Geometry& geometry, const std::vector<Tile>& tiles)
    : geometry_(geometry),
      cartographer_(geometry, tiles),
      lab_(geometry, tiles),
      keeganw_{{{doubled_resources, tiles},
                {doubled_influence, tiles},
                {doubled_red_backs, tiles},
                {doubled_bodies, tiles}}},
      milty_resources_(doubled_resources, tiles),
      milty_influence_(doubled_influence, tiles) {
  weigh_keeganw();
  weigh_slices(board);
}

void Peers::weigh_keeganw() {
  const PositionSet closed = geometry_.home_set | PositionSet::only(centre);
  std::vector<ByPosition<int>> steps;
  steps.reserve(geometry_.homes.size());
  for (const int home : geometry_.homes) steps.push_back(geometry_.distances_from(home, closed));
  for (const int slot : geometry_.slots) {
    int nearest = 2;  // Anything farther is nobody's.
    for (const auto& from_home : steps) nearest = std::min(nearest, from_home[slot]);
    std::vector<int> owners;
    for (int seat = 0; seat < geometry_.players(); ++seat) {
      if (steps[seat][slot] == nearest) owners.push_back(seat);
    }
    for (const int seat : owners) {
      for (Valuation& figure : keeganw_) {
        figure.weigh(slot, seat, parts_of_slot / static_cast<int>(owners.size()));
      }
    }
  }
}

void Peers::weigh_slices(const Galaxy& board) {
  const auto match = match_board(board);
  has_slices_ = match && match->board->is_all_slices();
  if (!has_slices_) return;
  const std::vector<int> seating = match->board->frame.seating();
  for (std::size_t i = 0; i < seating.size(); ++i) {
    const int seat = geometry_.seat_at(turned_position(seating[i], match->turns));
    for (const int position : match->board->slices[i]) {
      const int slot = turned_position(position, match->turns);
      milty_resources_.weigh(slot, seat, 1);
      milty_influence_.weigh(slot, seat, 1);
    }
  }
}

Peers::KeeganwAccumulator Peers::accumulate_keeganw(const Tiling& tiling) const {
  KeeganwAccumulator sums{};
  for (std::size_t i = 0; i < sums.size(); ++i) keeganw_[i].add(tiling, geometry_.slots, sums[i]);
  return sums;
}

Peers::MiltyAccumulator Peers::accumulate_milty(const Tiling& tiling) const {
  MiltyAccumulator sums;
  milty_resources_.add(tiling, geometry_.slots, sums.resources);
  milty_influence_.add(tiling, geometry_.slots, sums.influence);
  return sums;
}

void Peers::follow(const Exchange& exchange, KeeganwAccumulator& sums) const {
  for (std::size_t i = 0; i < sums.size(); ++i) keeganw_[i].follow(exchange, sums[i]);
}

void Peers::follow(const Exchange& exchange, MiltyAccumulator& sums) const {
  milty_resources_.follow(exchange, sums.resources);
  milty_influence_.follow(exchange, sums.influence);
}

std::int64_t Peers::scaled_imbalance(const KeeganwAccumulator& sums) const {
  constexpr std::array quarters{4, 4, 4, 1};
  const int players = geometry_.players();
  std::int64_t imbalance = 0;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    std::int64_t sum = 0;
    std::int64_t squares = 0;
    for (int seat = 0; seat < players; ++seat) {
      sum += sums[i][seat];
      squares += sums[i][seat] * sums[i][seat];
    }
    imbalance += quarters[i] * (players * squares - sum * sum);
  }
  return imbalance;
}

int PeerFigures::seats_outside_milty_limits() const {
  return static_cast<int>(
      std::count_if(milty_seats.begin(), milty_seats.end(),
                    [](const MiltySeat& seat) { return !seat.is_within_limits(); }));
}

PeerFigures measure_peers(const Galaxy& galaxy, const Geometry& geometry) {
  const Peers peers(galaxy, geometry, galaxy.tiles());
  const Marks marks(galaxy);
  const Tiling tiling = tiling_of(galaxy);
  const BySeat cartographer = peers.cartographer().accumulate(tiling, marks).seats;
  const BySeat lab = peers.lab().accumulate(tiling, marks).seats;
  const Peers::MiltyAccumulator milty = peers.accumulate_milty(tiling);

  PeerFigures figures;
  for (int seat = 0; seat < geometry.players(); ++seat) {
    figures.cartographer_seats.push_back(static_cast<double>(cartographer[seat]) /
                                         Cartographer::unit);
    figures.lab_seats.push_back(round_as_lab_does(lab[seat]));
    if (!peers.has_slices()) continue;
    figures.milty_seats.push_back({static_cast<double>(milty.resources[seat]) / 2,
                                   static_cast<double>(milty.influence[seat]) / 2});
  }
  figures.cartographer_imbalance = farthest_from_mean(figures.cartographer_seats);
  figures.lab_gap = std::round(10 * gap_of(figures.lab_seats)) / 10;
  figures.keeganw_imbalance =
      static_cast<double>(peers.scaled_imbalance(peers.accumulate_keeganw(tiling))) /
      (4.0 * geometry.players() * Peers::keeganw_unit * Peers::keeganw_unit);
  return figures;
}

double gap_of(const std::vector<double>& values) {
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  return *most - *least;
}

}  // namespace hexwright::ti4
