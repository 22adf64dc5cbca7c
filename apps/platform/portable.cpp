// The parts of platform.hpp that are alike on every system.
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include "platform/platform.hpp"

namespace hexwright::platform {
namespace {

void check_size(std::uintmax_t size, std::size_t most_bytes) {
  if (size > most_bytes) throw std::system_error(std::make_error_code(std::errc::file_too_large));
}

std::string read_rest(std::FILE* file, std::size_t most_bytes, std::size_t expected_bytes) {
  std::string content;
  content.reserve(expected_bytes);
  std::array<char, 1 << 16> block{};
  while (std::feof(file) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) throw std::system_error(errno, std::generic_category());
    check_size(content.size() + count, most_bytes);
    content.append(block.data(), count);
  }
  return content;
}

}  // namespace

Path path_of(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::string name_of(const Path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

std::string read_file(const Path& file, std::size_t most_bytes) {
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> open(open_to_read(file), close);
  std::error_code has_no_size;
  const std::uintmax_t size = std::filesystem::file_size(file, has_no_size);
  if (!has_no_size) check_size(size, most_bytes);
  return read_rest(open.get(), most_bytes, has_no_size ? 0 : size);
}

std::string read_standard_input(std::size_t most_bytes) { return read_rest(stdin, most_bytes, 0); }

Path link_target(Path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int hops = 0; hops < most_links && std::filesystem::is_symlink(path, ignored); ++hops) {
    path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
  }
  return path;
}

Path folder_of(const Path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

}  // namespace hexwright::platform
