#include "cli/terra/study_folder.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <map>

#include "cli/files.hpp"
#include "hexwright/terra/formats/runs_csv.hpp"
#include "hexwright/version.hpp"

namespace hexwright::cli::terra_cli {

std::optional<StudyRecord> StudyFolder::record() const {
  const std::string file = path("study.json");
  if (!file_exists(file)) return std::nullopt;
  const Json stored = Json::parse(read_file(file), nullptr, false);
  if (!stored.contains("options") || !stored["options"].is_object() ||
      !stored.contains("version") || !stored["version"].is_string()) {
    throw text::InputError("this is not the record of a study", {.source = file},
                           "name another folder");
  }
  return StudyRecord{stored["version"], stored["options"]};
}

void StudyFolder::begin(const Json& options) const {
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error) {
    throw text::InputError("the folder cannot be made: " + error.message(),
                           {.source = platform::name_of(folder_)}, "name another");
  }
  write_file(path("study.json"), api::to_line({{"version", version}, {"options", options}}) + '\n');
}

std::vector<terra::Run> StudyFolder::runs(const terra::Study& study,
                                          const std::string& only_file) const {
  std::map<int, terra::Run> by_index;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    const std::string name = platform::name_of(entry.path().filename());
    const bool holds_runs =
        name == "runs.csv" || (name.starts_with("shard-") && name.ends_with(".csv"));
    if (only_file.empty() ? !holds_runs : name != only_file) continue;
    const std::string content = read_file(path(name));
    for (terra::Run& run : terra::read_runs(study, {content, path(name)})) {
      by_index[run.index] = std::move(run);
    }
  }
  std::vector<terra::Run> found;
  found.reserve(by_index.size());
  for (auto& [index, run] : by_index) found.push_back(std::move(run));
  return found;
}

void StudyFolder::write_runs(const std::string& name, const terra::Study& study,
                             const std::vector<terra::Run>& runs) const {
  std::string content = terra::runs_heading();
  for (const terra::Run& run : runs) content += terra::run_line(study, run);
  write_file(path(name), content);
}

void StudyFolder::append(const std::string& name, const std::string& line) const {
  std::ofstream file(folder_ / name, std::ios::binary | std::ios::app);
  if (file << line << std::flush) return;
  throw text::InputError(std::string("the file cannot be written: ") + std::strerror(errno),
                         {.source = path(name)},
                         "mend that, and the same command resumes the study");
}

}  // namespace hexwright::cli::terra_cli
