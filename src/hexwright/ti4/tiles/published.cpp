// Reads the tiles and factions that are compiled into the library.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "embedded/ti4_factions_json.hpp"
#include "embedded/ti4_fan_systems_json.hpp"
#include "embedded/ti4_systems_json.hpp"
#include "hexwright/ti4/tiles/catalogue.hpp"

namespace hexwright::ti4 {
namespace {

using Data = nlohmann::json;

template <class Enum, std::size_t Count>
Enum enumerator(const Data& name, const Names<Count>& names) {
  const auto value = named<Enum>(name.get<std::string>(), names);
  if (!value) throw std::logic_error("unknown word in data/ti4: " + name.dump());
  return *value;
}

template <class Enum, std::size_t Count>
std::vector<Enum> load_names(const Data& list, const Names<Count>& names) {
  std::vector<Enum> values;
  for (const Data& name : list) values.push_back(enumerator<Enum>(name, names));
  return values;
}

Planet load_planet(const Data& data, bool station) {
  return {.name = data.at("name"),
          .resources = data.at("resources"),
          .influence = data.at("influence"),
          .traits = load_names<Trait>(data.value("traits", Data::array()), trait_names),
          .tech = load_names<Tech>(data.value("tech", Data::array()), tech_names),
          .legendary = data.value("legendary", false),
          .station = station};
}

System load_system(const Data& data) {
  const Data ids = data.value("ids", Data::object());
  System system{.id = data.at("id"),
                .number = std::stoi(data.at("id").get<std::string>()),
                .ids = {ids.value("async", ""), ids.value("keeganw", ""), ids.value("ti4-lab", "")},
                .set = enumerator<Set>(data.at("set"), set_names),
                .back = enumerator<Back>(data.at("back"), back_names),
                .role = enumerator<Role>(data.at("role"), role_names),
                .faction = data.value("faction", ""),
                .wormholes = load_names<Wormhole>(data.at("wormholes"), wormhole_names),
                .anomalies = load_names<Anomaly>(data.at("anomalies"), anomaly_names)};
  for (const Data& each : data.at("planets")) system.planets.push_back(load_planet(each, false));
  for (const Data& each : data.at("stations")) system.planets.push_back(load_planet(each, true));
  system.lanes = data.value("hyperlanes", system.lanes);
  return system;
}

Wish load_wish(const Data& data) {
  Wish wish{.sort = enumerator<Wish::Sort>(data.at("kind"), wish_sort_names)};
  for (const Data& name : data.at("what")) {
    wish.features.add(enumerator<Feature>(name, feature_names));
  }
  return wish;
}

/// All but its tiles.
Faction load_faction(const Data& data) {
  Faction faction{.id = data.at("id"),
                  .name = data.at("name"),
                  .short_name = data.at("short"),
                  .aliases = data.at("aliases")};
  for (const Set set : load_names<Set>(data.at("sets"), set_names)) faction.sets.add(set);
  for (const Data& wish : data.value("wishes", Data::array())) {
    faction.wishes.push_back(load_wish(wish));
  }
  return faction;
}

}  // namespace

std::shared_ptr<const Catalogue::Contents> Catalogue::load_published() {
  auto contents = std::make_shared<Contents>();
  std::vector<Tile>& tiles = contents->tiles;
  for (const auto text : {embedded::ti4_systems_json, embedded::ti4_fan_systems_json}) {
    const Data file = Data::parse(text);
    for (const Data& data : file.at("systems")) tiles.push_back(contents->hold(load_system(data)));
  }
  const auto tile_of = [&](const Data& id) {
    const auto found = std::find_if(tiles.begin(), tiles.end(), [&](Tile tile) {
      return tile->id == id.get_ref<const std::string&>();
    });
    if (found == tiles.end()) throw std::logic_error("unknown tile in data/ti4: " + id.dump());
    return *found;
  };

  const Data file = Data::parse(embedded::ti4_factions_json);
  for (const Data& data : file.at("factions")) {
    Faction& faction = contents->held_factions.emplace_back(load_faction(data));
    if (data.contains("tile")) faction.homes = {tile_of(data.at("tile"))};
    if (data.contains("off_board")) faction.off_board = tile_of(data.at("off_board"));
    for (const Data& loan : data.value("borrows", Data::array())) {
      System home = *tile_of(loan.at("tile"));
      home.faction = faction.name;
      home.ids.async = loan.at("async");
      faction.homes.push_back(contents->hold(std::move(home)));
      faction.home_names.push_back(loan.at("alias"));
    }
    contents->factions.push_back(&faction);
  }
  return contents;
}

}  // namespace hexwright::ti4
