#include "viz/pages/own_chapters.hpp"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>

#include "dsl/source/image_header.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string extension_of(const std::string& path) {
    return folded(std::filesystem::path(path).extension().string());
}

std::string copy_picture(const Workspace& workspace, const std::string& path, OwnChapters& own) {
    if (workspace.files().exists(path) && workspace.files().kind_of(path) != Files::Kind::File) {
        throw InputError(path, msg("file.not-a-file", {{"path", in_quotes(path)}}));
    }
    std::string bytes = workspace.read_bytes(path);
    const bool is_svg = extension_of(path) == ".svg" && bytes.find("<svg") != std::string::npos;
    const std::string_view type = is_svg ? "svg" : checked_image_header(path, bytes).is_jpeg ? "jpg" : "png";
    return own.pictures
        .emplace_back(fmt::format("figures/picture-{}.{}", own.pictures.size() + 1, type), std::move(bytes))
        .first;
}

Prose read_part(const Workspace& workspace, const std::string& path, OwnChapters& own) {
    return read_prose(workspace.read(path)->text, [&](std::string address, int line) {
        const Location where{path, {line, 1, line, 1}};
        if (address.find(':') != std::string::npos || address.starts_with("//")) {
            workspace.warnings().add(
                {msg("book.remote-picture", {{"address", in_quotes(address)}}), where, Severity::Warning});
            return std::string();
        }
        for (std::size_t at = 0; (at = address.find('%', at)) != std::string::npos && at + 2 < address.size(); ++at) {
            unsigned char byte = 0;
            if (std::from_chars(&address[at + 1], &address[at + 3], byte, 16).ptr == &address[at + 3] && byte != 0) {
                address.replace(at, 3, 1, static_cast<char>(byte));
            }
        }
        try {
            return copy_picture(workspace, (std::filesystem::path(path).parent_path() / address).string(), own);
        } catch (const InputError& error) {
            throw InputError({Diagnostic{error.first().message, where}});
        }
    });
}

}  // namespace

OwnChapters read_own_chapters(const Workspace& workspace, const std::string& cover, const std::string& introduction,
                              const std::vector<std::string>& chapters) {
    OwnChapters own;
    if (const std::string type = extension_of(cover);
        type == ".png" || type == ".jpg" || type == ".jpeg" || type == ".svg") {
        own.cover =
            read_prose("![](cover)", [&](const std::string&, int) { return copy_picture(workspace, cover, own); });
    } else if (!cover.empty()) {
        own.cover = read_part(workspace, cover, own);
    }
    if (!introduction.empty()) {
        own.before.push_back(read_part(workspace, introduction, own));
    }
    for (const std::string& path : chapters) {
        Prose& chapter = own.after.emplace_back(read_part(workspace, path, own));
        chapter.title = chapter.title.empty() ? std::filesystem::path(path).stem().string() : chapter.title;
    }
    return own;
}

}  // namespace dust
