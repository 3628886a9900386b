#include "app/web/server/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <random>

#include "app/requests/answer.hpp"
#include "app/requests/folder.hpp"
#include "app/web/questions.hpp"
#include "words/parse_number.hpp"

namespace dust {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

std::string new_token() {
    std::random_device entropy;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

// It takes as long wherever they differ.
bool is_token(std::string_view given, std::string_view token) {
    unsigned unlike = given.size() == token.size() ? 0 : 1;
    for (std::size_t i = 0; i < token.size(); ++i) {
        unlike |= static_cast<unsigned>(token[i] ^ (i < given.size() ? given[i] : 0));
    }
    return unlike == 0;
}

}  // namespace

// The long questions that are being answered, by the names that the page gave them.
class LongQuestions {
public:
    // The page asks for progress several times a second. Once it has stopped for long, its tab is gone.
    static constexpr std::chrono::seconds kLongestSilence{150};

    void begin(const std::string& name) {
        const std::lock_guard lock(mutex_);
        jobs_.try_emplace(name);
    }
    void end(const std::string& name) {
        const std::lock_guard lock(mutex_);
        jobs_.erase(name);
    }
    void advance(const std::string& name, const Advance& advance) {
        const std::lock_guard lock(mutex_);
        jobs_[name].advance = advance;
    }
    bool is_cancelled(const std::string& name) {
        const std::lock_guard lock(mutex_);
        return jobs_[name].cancelled || Clock::now() - jobs_[name].heard > kLongestSilence;
    }
    // It may come before the question does.
    void cancel(const std::string& name) {
        const std::lock_guard lock(mutex_);
        jobs_[name].cancelled = true;
    }
    std::string progress(const std::string& name) {
        const std::lock_guard lock(mutex_);
        const auto job = jobs_.find(name);
        if (job == jobs_.end()) {
            return "null";
        }
        job->second.heard = Clock::now();
        return job->second.advance ? progress_json(*job->second.advance) : "null";
    }

private:
    using Clock = std::chrono::steady_clock;
    struct Job {
        std::optional<Advance> advance;
        bool cancelled = false;
        Clock::time_point heard = Clock::now();
    };
    std::mutex mutex_;
    std::map<std::string, Job> jobs_;
};

class Server::Routes {
public:
    Routes(const std::string& folder, Context context, std::string page, int jobs)
        : context_(std::move(context)), page_(std::move(page)), threads_(jobs) {
        const auto files = std::make_shared<ConfinedFiles>(context_.files, folder);
        context_.files = files;
        // The library's own options would let a second server share the port.
        http.set_socket_options([](auto socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
        // The unread body of a refused request must not be taken for the next one.
        http.set_keep_alive_max_count(1);
        http.set_tcp_nodelay(true);
        http.set_default_headers({{"Content-Security-Policy",
                                   "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
                                   "img-src data: blob:; connect-src 'self'; frame-ancestors 'none'"},
                                  {"Referrer-Policy", "no-referrer"},
                                  {"X-Content-Type-Options", "nosniff"},
                                  {"Cache-Control", "no-store"}});
        http.set_pre_routing_handler(
            [this](const Request& request, Response& response) { return screen(request, response); });
        http.Get("/", [this](const Request&, Response& response) {
            response.set_content(page_, "text/html; charset=utf-8");
        });
        post("/folder", [files](const Request&) { return to_json(files->folder()); });
        post("/ask", [this](const Request& request) { return answer(request); });
        post("/progress", [this](const Request& request) { return jobs_.progress(request.get_param_value("job")); });
        post("/cancel", [this](const Request& request) {
            jobs_.cancel(request.get_param_value("job"));
            return "null";
        });
    }

    httplib::Server http;
    const std::string token = new_token();
    int port = 0;

private:
    using Request = httplib::Request;
    using Response = httplib::Response;

    template <class Work>
    void post(const char* path, Work work) {
        http.Post(path, [work](const Request& request, Response& response) {
            response.set_content(std::string(work(request)), "application/json");
        });
    }

    // The status and the reason, for a request that is not to be read.
    std::optional<std::pair<int, Message>> objection_to(const Request& request) const {
        const std::string host = request.get_header_value("Host");
        if ((host != fmt::format("{}:{}", kLoopback, port) && host != fmt::format("localhost:{}", port)) ||
            (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)) {
            return std::pair(403, msg("serve.wrong-place"));
        }
        if (!is_token(request.get_param_value("token"), token)) {
            return std::pair(403, msg("serve.wrong-token"));
        }
        // A body in chunks, or a packed one, could be of any size.
        std::size_t length = 0;
        if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
            (request.method != "GET" &&
             parse_number(request.get_header_value("Content-Length"), length) != std::errc()) ||
            length > kLargestRequest) {
            return std::pair(413, msg("serve.too-large", {{"megabytes", kLargestRequest >> 20}}));
        }
        return std::nullopt;
    }

    httplib::Server::HandlerResponse screen(const Request& request, Response& response) const {
        // On one machine, packing an answer takes far longer than sending it, and the library has no switch for that.
        const_cast<Request&>(request).headers.erase("Accept-Encoding");
        const auto objection = objection_to(request);
        if (!objection) {
            return httplib::Server::HandlerResponse::Unhandled;
        }
        response.status = objection->first;
        response.set_content(context_.language(objection->second), "text/plain; charset=utf-8");
        return httplib::Server::HandlerResponse::Handled;
    }

    std::string answer(const Request& request) {
        const std::string job = request.get_param_value("job");
        if (job.empty()) {
            return answer_question(request.body, context_, threads_);
        }
        Context context = context_;
        context.on_progress = [&](const Advance& advance) { jobs_.advance(job, advance); };
        context.is_cancelled = [&] { return jobs_.is_cancelled(job); };
        jobs_.begin(job);
        std::string json = answer_question(request.body, context, threads_);
        jobs_.end(job);
        return json;
    }

    Context context_;
    std::string page_;
    int threads_;
    LongQuestions jobs_;
};

Server::Server(const std::string& folder, Context context, std::string page, int jobs)
    : routes_(std::make_unique<Routes>(folder, std::move(context), std::move(page), jobs)) {}

Server::~Server() = default;

bool Server::bind(int port) {
    httplib::Server& http = routes_->http;
    routes_->port = port == 0 ? http.bind_to_any_port(kLoopback) : http.bind_to_port(kLoopback, port) ? port : 0;
    return routes_->port > 0;
}

int Server::port() const {
    return routes_->port;
}

std::string Server::address() const {
    return fmt::format("http://{}:{}/?token={}", kLoopback, routes_->port, routes_->token);
}

void Server::run() {
    routes_->http.listen_after_bind();
}

void Server::stop() {
    routes_->http.stop();
}

}  // namespace dust
