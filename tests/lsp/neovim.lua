-- What a user does with a faulty balancer, through Neovim's own commands.

local function await(what, holds)
  assert(vim.wait(60000, holds, 20), "timed out waiting for " .. what)
end

local function diagnostics()
  return vim.diagnostic.get(0)
end

vim.cmd.edit("balancer.yaml")
await("the diagnostic", function()
  return #diagnostics() == 1
end)
local found = diagnostics()[1]
assert(found.code == "allowed-values", found.message)
assert(vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1] == "open")
vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })

vim.lsp.buf.hover()
await("the hover", function()
  return vim.b.lsp_floating_preview ~= nil
end)
local hover = table.concat(vim.api.nvim_buf_get_lines(vim.fn.winbufnr(vim.b.lsp_floating_preview), 0, -1, true), "\n")
assert(hover:find("`OPEN` or `INTERNAL`", 1, true), hover)

local client = vim.lsp.get_clients({ name = "fineprint" })[1]
assert(client.offset_encoding == "utf-16", "beside yaml-language-server, Neovim warns of any other")
local place = vim.lsp.util.make_position_params(0, client.offset_encoding)
local items = client:request_sync("textDocument/completion", place, 60000, vim.api.nvim_get_current_buf()).result.items
assert(#items == 2 and items[2].label == "INTERNAL", vim.inspect(items))
vim.lsp.util.apply_text_edits({ items[2].textEdit }, vim.api.nvim_get_current_buf(), client.offset_encoding)
assert(vim.api.nvim_get_current_line():find("networkType: INTERNAL}", 1, true))
await("the completed value to be accepted", function()
  return not vim.iter(diagnostics()):any(function(it)
    return it.code == "allowed-values"
  end)
end)

vim.cmd.undo()
await("the diagnostic to come back", function()
  return #diagnostics() == 1 and diagnostics()[1].code == "allowed-values"
end)
vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.isPreferred
  end,
})
await("the diagnostic to go", function()
  return #diagnostics() == 0
end)
vim.cmd.write()
