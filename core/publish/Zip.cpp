#include "core/publish/Zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <memory>

namespace carom {

Result<std::string> zipOf(const char* name, std::string_view bytes)
{
    // Deflating never adds more.
    std::string zip(bytes.size() + bytes.size() / 100 + 65'536, '\0');
    size_t used = 0;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(),
                                                             archive_write_free);
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name);
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
    archive_entry_set_size(entry.get(), la_int64_t(bytes.size()));
    if (archive_write_set_format_zip(writer.get()) != ARCHIVE_OK ||
        archive_write_open_memory(writer.get(), zip.data(), zip.size(), &used) != ARCHIVE_OK ||
        archive_write_header(writer.get(), entry.get()) != ARCHIVE_OK ||
        archive_write_data(writer.get(), bytes.data(), bytes.size()) < 0 ||
        archive_write_close(writer.get()) != ARCHIVE_OK)
        return failure("write", {CAROM_TR("the zip cannot be made")});
    zip.resize(used);
    return zip;
}

} // namespace carom
