#pragma once

#include <memory>

#include "app/requests/context.hpp"

namespace dust {

// The workbench as one page. Empty if it was not built: see scripts/page.
std::string_view workbench_page();

// Serves a page and its questions about one folder, to this machine alone, and only to whoever has its address.
class Server {
public:
    static constexpr int kUsualPort = 8642;
    static constexpr std::size_t kLargestRequest = std::size_t{32} << 20;

    // `context.files` is the disk. Throws InputError if `folder` is none.
    Server(const std::string& folder, Context context, std::string page, int jobs);
    ~Server();

    // Whether the port was to be had. With 0 it takes any.
    bool bind(int port);
    int port() const;
    // It has the token.
    std::string address() const;
    // Until another thread calls `stop`.
    void run();
    void stop();

private:
    class Routes;
    std::unique_ptr<Routes> routes_;
};

}  // namespace dust
