#include "hexwright/terra/paper/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

constexpr EnumArray<Setting, SettingInfo, setting_count> setting_table{{{
    {"hot", Algorithm::anneal, "Annealing: the first temperature", 0.25, 0.001, 1000},
    {"cold", Algorithm::anneal, "Annealing: the last temperature", 0.1, 0.001, 1000},
    {"cooling", Algorithm::anneal, "Annealing: evaluations from hot to cold, for each hex", 50, 1,
     1e6, true},
    {"tabu_length", Algorithm::tabu, "Tabu search: recent swaps that may not be undone", 20, 0,
     10'000, true},
    {"neighbourhood", Algorithm::tabu, "Tabu search: swaps tried in each step", 100, 1, 100'000,
     true},
    {"patience", Algorithm::sahc, "Hill climbing: hexes in a row with no gain before a restart", 1,
     1, 1e6, true},
    {"particles", Algorithm::pso, "Swarm: the size of the swarm", 100, 1, 10'000, true},
    {"inertia", Algorithm::pso, "Swarm: the share of its speed that a particle keeps", 0.66, 0, 2},
    {"cognitive", Algorithm::pso, "Swarm: the pull towards a particle's own best", 2, 0, 10},
    {"social", Algorithm::pso, "Swarm: the pull towards the swarm's best", 0.9, 0, 10},
    {"max_speed", Algorithm::pso, "Swarm: the longest step, as a share of the range", 0.5, 0.001,
     1},
    {"decoder", Algorithm::pso, "Swarm: how a position becomes a map", 0, 0, 1, true},
}}};

std::optional<double> decoder_number(std::string_view word) {
  const auto found = std::find(decoder_names.begin(), decoder_names.end(), text::to_lower(word));
  if (found == decoder_names.end()) return std::nullopt;
  return static_cast<double>(found - decoder_names.begin());
}

}  // namespace

const SettingInfo& info(Setting setting) { return setting_table[setting]; }

Tuning::Tuning() {
  for (const Setting setting : settings) values_[setting] = info(setting).usual;
}

void Tuning::set(Setting setting, std::string_view word) {
  const SettingInfo& about = info(setting);
  const bool named = setting == Setting::decoder;
  const auto value = named ? decoder_number(word) : text::parse_decimal(word);
  if (!value || *value < about.least || *value > about.most ||
      (about.whole && *value != std::floor(*value))) {
    throw text::InputError(
        text::in_quotes(word) + " is not accepted", {.field = std::string(about.name)},
        named ? "use " + text::list_of({decoder_names.begin(), decoder_names.end()}, "or")
              : fmt::format("use a {}number from {} to {}", about.whole ? "whole " : "",
                            about.least, about.most));
  }
  values_[setting] = *value;
}

std::string Tuning::show(Setting setting) const {
  return setting == Setting::decoder ? std::string(decoder_names[decoder()])
                                     : fmt::format("{}", values_[setting]);
}

}  // namespace hexwright::terra
