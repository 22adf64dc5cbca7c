#include "hexwright/ti4/tiles/faction_facts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "embedded/ti4_faction_facts_json.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

using FactsJson = nlohmann::ordered_json;

std::string count_units(std::string unit, int count) {
  std::replace(unit.begin(), unit.end(), '_', ' ');
  if (unit == "pds") return text::count_of(count, "PDS", "PDS");
  return text::count_of(count, unit, unit == "infantry" ? unit : "");
}

std::string starting_technologies_in(const FactsJson& data) {
  using Words = std::vector<std::string>;
  if (!data.contains("choose")) {
    const Words start = data.value("start", Words());
    return start.empty() ? "none" : text::list_of(start);
  }
  const FactsJson& choice = data.at("choose");
  const int count = choice.at("count");
  if (choice.contains("of")) {
    return fmt::format("{} of {}", count, text::list_of(choice.value("of", Words())));
  }
  return fmt::format("any {} ({})", count, choice.value("among", ""));
}

}  // namespace

std::optional<FactionFacts> facts_of(const Faction& faction, Sets sets) {
  static const FactsJson all = FactsJson::parse(embedded::ti4_faction_facts_json).at("factions");
  const auto found = all.find(faction.id);
  if (found == all.end()) return std::nullopt;
  const FactsJson& data = *found;
  FactionFacts facts{.commodities = data.at("commodities"),
                     .starting_technologies = starting_technologies_in(data),
                     .abilities = data.value("abilities", std::vector<std::string>()),
                     .wiki = data.at("wiki")};
  if (data.contains("complexity")) {
    facts.complexity = static_cast<Complexity>(data.value("complexity", 1) - 1);
  }
  if (data.contains("breakthrough") && sets.has(Set::te)) {
    facts.breakthrough = data.value("breakthrough", "");
  }
  for (const auto& unit : data.at("fleet").items()) {
    facts.fleet.push_back(count_units(unit.key(), unit.value()));
  }
  for (const FactsJson& tech : data.at("techs")) {
    if (tech.value("only", "") != (sets.has(Set::te) ? "without te" : "with te")) {
      facts.technologies.push_back(tech.at("name"));
    }
  }
  return facts;
}

}  // namespace hexwright::ti4
