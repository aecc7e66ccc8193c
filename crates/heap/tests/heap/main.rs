//! The heap under a mock VM, with no Java attached.

mod allocation;
mod forecast;
mod fragmentation;
mod generations;
mod mock;
mod proportions;
mod random;
mod random_graphs;
mod references;
mod sharing;
