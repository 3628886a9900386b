#include "app/requests/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "app/requests/support/session.hpp"
#include "app/requests/support/stamp.hpp"
#include "dsl/edit/splice.hpp"
#include "dsl/read/document_kind.hpp"
#include "dsl/yaml/encoding.hpp"
#include "viz/draw/picture.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string version_of(std::string_view bytes) {
    return fmt::format("{:x}", fingerprint_of(bytes));
}

// Null for a file that cannot be read, which is listed all the same, to be mended.
Doc kind_of_file(const Files& files, const std::string& path) {
    Doc kind;
    try {
        parse_yaml(decode({path, files.read(path)}), [&](const Document& document) {
            if (document.root != nullptr && kind.kind() == Doc::Kind::Null) {
                kind = word(kind_of_document(*document.root));
            }
        });
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    }
    return kind;
}

std::string_view media_type_of(const std::string& path) {
    const std::string extension = folded(std::filesystem::path(path).extension().string());
    return extension == ".png"                           ? "image/png"
           : extension == ".jpg" || extension == ".jpeg" ? "image/jpeg"
           : extension == ".svg"                         ? "image/svg+xml"
                                                         : "application/octet-stream";
}

// Only the part that differs is written anew.
std::string in_the_form_of(const std::string& old_bytes, const std::string& text) {
    try {
        const std::shared_ptr<const Source> source = decode({"", old_bytes});
        const std::string& old = source->text;
        std::size_t same = std::mismatch(old.begin(), old.end(), text.begin(), text.end()).first - old.begin();
        same = same == 0 ? 0 : old.rfind('\n', same - 1) + 1;
        return spliced(old_bytes, *source, {{same, old.size(), text.substr(same)}}).value_or(text);
    } catch (const InputError&) {
        return text;
    }
}

}  // namespace

Answer<Doc> ask(const ListRequest& /*request*/, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        std::set<std::string> paths;
        for (const std::string& path : session.files().yaml_files_below(".")) {
            paths.insert(std::filesystem::path(path).lexically_normal().generic_string());
        }
        Doc list = Doc::list();
        for (const std::string& path : paths) {
            list.add(Doc::mapping({{"path", path}, {"kind", kind_of_file(session.files(), path)}}));
        }
        return list;
    });
}

Answer<Doc> ask(const OpenRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const std::string bytes = session.files().read(request.path);
        Doc doc = Doc::mapping({{"version", version_of(bytes)}});
        doc[request.as_uri ? "uri" : "text"] = request.as_uri
                                                   ? data_uri(media_type_of(request.path), bytes)
                                                   : session.workspace().source_of(request.path, bytes)->text;
        return doc;
    });
}

Answer<Doc> ask(const StoreRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const std::string& path = request.path;
        const std::string_view type = media_type_of(path);
        if (!(is_yaml_name(path) || type == "image/png" || type == "image/jpeg") ||
            ('/' + path).find("/.") != std::string::npos) {
            throw InputError(path, msg("file.not-to-be-stored"));
        }
        // Two saves from one version must not both go ahead.
        static std::mutex one_at_a_time;
        const std::lock_guard lock(one_at_a_time);
        Files& files = session.files();
        const std::optional<std::string> old = files.exists(path) ? std::optional(files.read(path)) : std::nullopt;
        if (old && version_of(*old) != request.version && *old != request.bytes) {
            session.give_up(msg("file.changed-meanwhile", {{"file", path}}));
        }
        const std::string bytes = old && is_yaml_name(path) ? in_the_form_of(*old, request.bytes) : request.bytes;
        if (const std::string folder = std::filesystem::path(path).parent_path().string(); !folder.empty()) {
            files.make_folder(folder);
        }
        files.write(path, bytes);
        return Doc::mapping({{"version", version_of(bytes)}});
    });
}

}  // namespace dust
