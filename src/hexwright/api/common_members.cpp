#include "hexwright/api/common_members.hpp"

#include <array>
#include <optional>

#include "hexwright/draw/svg.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api {
namespace {

std::pair<double, double> point_pair(draw::Point point) { return {point.x, point.y}; }

void hotspot_members(Members<draw::Hotspot> m) {
  m.named_for_page("Hex", "A part of a board that can be pointed at");
  m("id", &draw::Hotspot::id, "What the game calls it");
  m("description", &draw::Hotspot::description, "For a screen reader");
  m("corners", &draw::Hotspot::corners, point_pair, "In the picture's units");
}

/// A place leaves what it does not know empty, or 0.
template <class Part>
auto if_known(Part text::Place::* part) {
  return [part](const text::InputError& error) {
    return error.place().*part == Part() ? nullptr : &(error.place().*part);
  };
}

void input_error_members(Members<text::InputError> m) {
  m("cause", &text::InputError::cause, "What is wrong");
  m("accepted", &text::InputError::accepted, "What would be accepted, or an empty string");
  m.optional("field", if_known(&text::Place::field), "The field that carried the fault");
  m.optional("source", if_known(&text::Place::source), "The name of the file");
  m.optional("line", if_known(&text::Place::line), "From 1");
  m.optional("column", if_known(&text::Place::column), "From 1");
}

}  // namespace

void seed_members(Members<std::uint64_t> m) {
  m("seed", [](std::uint64_t seed) { return std::to_string(seed); }, "It gives this result again");
  m("version", [](std::uint64_t) { return version; }, "The version of Hexwright that made it");
}

void mean_members(Members<search::Estimate> m) {
  m.named("Mean", "A mean over games");
  m("mean", &search::Estimate::mean, "The mean");
  m("standard_error", &search::Estimate::standard_error, "Null for a single game");
}

void board_members(Members<draw::Picture> m) {
  m.named_for_page("Board", "A board as the engine draws it");
  m("svg", [](auto& picture) { return draw::to_svg(picture); }, "The picture");
  m("width", &draw::Picture::width, "In the picture's units");
  m("height", &draw::Picture::height, "In the picture's units");
  m("hexes", &draw::Picture::hotspots, hotspot_members, "What can be pointed at");
}

void tally_members(Members<Tally> m) {
  m.named("Tally", "What some of the games of long work come to. Send it back unchanged");
  m("job", &Tally::job, "A digest of the request and the version");
  m("of", &Tally::of, "The games in the whole work");
  m("stages", &Tally::stages,
    "The end of each stage. A part needs the tallies of the stages before it");
  m("games", &Tally::games, "The games in this tally");
  m("played", &Tally::played, "The first game and the end of each unbroken stretch");
  m("sums", &Tally::sums, "Over those games");
  m("rows", &Tally::rows, "By game, for work that reports on each");
  m("cut_short", &Tally::cut_short, "The row of a game that was stopped");
}

void remarks_members(Members<Remarks> m) {
  m.named("Answer", "What every answer has");
  m.optional("stopped", &Remarks::stopped,
             "True if the work was stopped, so that the result is only what it had reached");
  m("warnings", &Remarks::warnings, "Sentences for the user");
}

void fault_members(Members<Fault> m) {
  constexpr std::array kinds{"input", "memory", "internal"};
  m.named("Fault", "The `error` that stands in place of an answer");
  m("kind", &Fault::kind, kinds, "Bad input, too little memory, or a fault in Hexwright");
  m("message", &Fault::message, "All that is known, as one sentence");
  m.all_of(&Fault::input, input_error_members, "For bad input");
}

}  // namespace hexwright::api
