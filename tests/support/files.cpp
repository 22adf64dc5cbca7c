#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace hexwright::test {

std::string read_whole(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

void write_whole(const std::filesystem::path& path, std::string_view content) {
  if (!(std::ofstream(path, std::ios::binary) << content)) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

std::vector<std::string> lines_of(const std::string& content) {
  std::vector<std::string> lines;
  std::istringstream stream(content);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::filesystem::path project_root() { return HEXWRIGHT_ROOT; }

bool has_samples() { return std::filesystem::is_directory(sample_path("")); }

std::filesystem::path sample_path(const std::string& name) {
  const char* folder = std::getenv("HEXWRIGHT_SAMPLES");
  return std::filesystem::path(folder == nullptr ? "" : folder) / name;
}

std::string read_sample(const std::string& name) { return read_whole(sample_path(name)); }

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "hexwright-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view content) const {
  write_whole(path(name), content);
  return path(name);
}

}  // namespace hexwright::test
