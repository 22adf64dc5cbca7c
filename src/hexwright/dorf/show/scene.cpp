#include "hexwright/dorf/show/scene.hpp"

namespace hexwright::dorf {

draw::Colour heat_colour(double heat) {
  return heat < 0.5 ? draw::blend(draw::rgb(0x1A9850), draw::white, heat * 2)
                    : draw::blend(draw::white, draw::rgb(0xD73027), heat * 2 - 1);
}

const Step* CloseUp::planned_at(Axial at) const {
  for (const Step& step : planned) {
    if (step.placement && step.placement->at == at) return &step;
  }
  return nullptr;
}

std::optional<Tile> CloseUp::tile_at(Axial at) const {
  if (const Step* step = planned_at(at)) return step->segments.tile();
  const Cell& cell = board.at(at);
  return cell.filled ? std::optional(cell.tile) : std::nullopt;
}

bool CloseUp::has_flaw(Axial at, int side) const {
  const auto own = tile_at(at);
  const auto other = tile_at(hex::neighbour(at, side));
  return own && other && !is_perfect_pair(own->edges[side], other->edges[hex::opposite(side)]);
}

bool CloseUp::is_ruined(Axial at) const {
  for (int side = 0; side < sides; ++side) {
    if (has_flaw(at, side)) return true;
  }
  return false;
}

bool CloseUp::is_slot(Axial at) const {
  for (int side = 0; side < sides; ++side) {
    if (tile_at(hex::neighbour(at, side))) return !tile_at(at);
  }
  return false;
}

CloseUp close_up_of(const Board& board, const std::vector<Step>& plan, std::size_t step) {
  const std::optional<Placement>& placement = plan[step].placement;
  return {board,
          placement ? placement->at : board.last().at,
          {plan.begin(), plan.begin() + static_cast<std::ptrdiff_t>(step) + 1},
          plan[step].in_sight};
}

}  // namespace hexwright::dorf
