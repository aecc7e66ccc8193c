//! The heap under a mock VM, with no Java attached.

mod allocation;
mod generations;
mod mock;
mod random_graphs;
mod references;
